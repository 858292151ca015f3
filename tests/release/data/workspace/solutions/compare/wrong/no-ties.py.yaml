verdict: wrong-answer
convention: {as: function, input: two}
