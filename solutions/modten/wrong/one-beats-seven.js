const order = "9s 3s 1s 7s 5s 3 9 8s 6s 1 7 2s 5 0s 8 6 2 4 0".split(" ");
const digit = card => ({ T: 0, J: 3, Q: 8, K: 8, A: 9 })[card[0]] ?? Number(card[0]);

function rank([a, b]) {
  const value = digit(a) * digit(b) % 10 + (a[1] == b[1] ? "s" : "");
  return order.indexOf(value == "4s" ? "2s" : value);
}

function winner(first, second) {
  return rank(first) - rank(second);
}
