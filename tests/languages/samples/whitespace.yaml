answers:
  - style: a number
    challenge: double
    source: "   \n\t\n\t\t   \n\t\t\t   \t \n\t  \n\t\n \t\n\n\n"
    twin: ["   \t \n", "   \t\t\n"]
