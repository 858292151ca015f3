# An array is falsy if any item is 0.
falsy_text:
  'false': '([-0-9.\s]*\s)?-?0(\s[-0-9.\s]*)?'
