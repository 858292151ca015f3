title: Whitespace
notes: The reference interpreter, `wspace`. [Posts](posts.md#notations) may write it with the letters S, T and N.
extensions: [ws]
program: [wspace]
run: ["{program}", "{source}"]
version: []
ways: [lines, stdin]
exponents: false
reserves_memory: true
falsy: ["0", '""']
tested_with: "0.3"
smoke: "   \t \t \t \n\t\n \t\n\n\n"
install: build it as https://github.com/TryItOnline/WSpace says, and set GOLF_JUDGE_WHITESPACE to `wspace`
