// The fewest and the most rounds that you can win. Each move beats the next one.
function winningRange(rounds, yours, theirs) {
  let fewest = 0;
  let most = 0;
  for (let move = 0; move < 3; move++) {
    const victims = theirs[(move + 1) % 3];
    most += Math.min(yours[move], victims);
    fewest += Math.max(0, yours[move] + victims - rounds);
  }
  return [fewest, most];
}
