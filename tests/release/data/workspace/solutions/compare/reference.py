def compare(a, b):
    return "less" if a < b else "greater" if a > b else "equal"
