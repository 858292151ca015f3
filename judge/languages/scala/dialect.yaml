tags: List|Vector|ArraySeq|ArrayBuffer|ListBuffer|WrappedArray|(?:Hash|Tree)?(?:Set|Map)
rewrites: {' -> ': ': '}
exponent: '[1-9]\.[0-9]+E([7-9]|-[4-9]|-?[1-9][0-9]+)'
falsy_text:
  'false': 'false'
