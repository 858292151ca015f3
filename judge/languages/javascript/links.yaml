tio: [javascript-node, javascript-v8, javascript-spidermonkey, javascript-babel-node]
ato: [node]
# TIO has Node.js 11.
tio_lacks: '\?\?|\?\.(?!\d)|\|\|=|&&=|\b(at|replaceAll|matchAll|findLast\w*|toSorted|toReversed|toSpliced|with|fromEntries|groupBy|hasOwn|structuredClone)[(`]|\d_\d|globalThis'
headers:
  '\b(readline|prompt)\b': 'readline=prompt=(lines=>_=>lines.shift())(require("fs").readFileSync(0,"utf8").match(/.*\n|.+/g).map(x=>x.replace("\n","")));'
  '\b(print|alert)\b': 'print=alert=(...x)=>console.log(x.join(" "));'
  '\b(?<!\.)(write|putstr)\b': 'write=putstr=(...x)=>process.stdout.write(x.join(" "));'
functions:
  bindings:
    # In brackets, anything but one expression fails to parse, and the next binding is tried.
    - {header: '$f=(', footer: ')'}
    - {header: '$f=eval((_=>{/*', footer: '*/}).toString().slice(6,-3))'}
  opening: ';const show=x=>console.dir(x&&x.next?[...x]:x,{depth:null,maxArrayLength:null})'
  returns: 'show($call)  // $expected'
  prints: '$call; console.log()  // $expected'
  mutates: 'held = $held; $call; show(held)  // $expected'
