function wins(n, you, friend) {
  let fewest = 0, most = 0;
  you.forEach((mine, move) => {
    const theirs = friend[(move + 1) % 3];
    fewest += Math.max(0, mine + theirs - n);
    most += [mine, theirs].sort()[0];
  });
  return [fewest, most];
}
