// Turns TypeScript into JavaScript without checking its types: TSC SOURCE BUILT
const { readFileSync, realpathSync, writeFileSync } = require("fs");
const { join } = require("path");

const [tsc, path, built] = process.argv.slice(2);
const ts = require(join(realpathSync(tsc), "../.."));
const source = readFileSync(path, "utf8");
const { outputText, diagnostics } = ts.transpileModule(source, {
  compilerOptions: { target: "ES2022", module: "CommonJS", removeComments: true },
  reportDiagnostics: true,
});

// A bare `function(...){...}` is no statement, but the driver takes it.
const errors = diagnostics.filter(({ start }) => !/\bfunction\s*\*?\s*$/.test(source.slice(0, start)));
for (const { start, messageText } of errors) {
  const line = source.slice(0, start).split("\n").length;
  console.error(`entry.ts:${line}: SyntaxError: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
}

const { statements } = ts.createSourceFile("entry.ts", source, ts.ScriptTarget.Latest);
const isType = (each) => ts.isTypeAliasDeclaration(each) || ts.isInterfaceDeclaration(each);
const isOnlyTypes =
  statements.some(isType) && statements.every((each) => isType(each) || ts.isImportDeclaration(each) || ts.isEmptyStatement(each));
const refusal = 'throw "The source has only types, and the judge does not run the type system";';
if (errors.length && !isOnlyTypes) process.exit(1);
writeFileSync(built, isOnlyTypes ? refusal : outputText + "\n");
