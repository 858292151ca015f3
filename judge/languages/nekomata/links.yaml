ato: [nekomata]
