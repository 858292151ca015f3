ato: [bqn]
