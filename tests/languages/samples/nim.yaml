answers:
  - style: program
    challenge: increment
    source: "import strutils,sequtils\necho stdin.readLine.split.mapIt it.parseInt+1"
    twin: ["+1", "+2"]
