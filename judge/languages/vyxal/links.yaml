ato: [vyxal]
