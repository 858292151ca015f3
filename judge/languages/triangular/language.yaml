title: Triangular
extensions: [tri]
program: [triangular]
run: ["{program}", "{source}"]
version: []
ways: [stdin, lines]
exponents: false
falsy: ["0", '""']
tested_with: "a build"
smoke: $.7%*<
install: build it as https://github.com/aaronryank/triangular says, and set GOLF_JUDGE_TRIANGULAR to the executable
