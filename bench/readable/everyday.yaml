# Everyday tasks as a tidy programmer writes them, for the benchmark's `shave_everyday`.
# No rewrite rule was written or tuned with these results in view. Keep it so.
# `draw` is a Python expression of `rng` for one input. The last function is the answer.
luhn:
  input: {number: text}
  output: boolean
  draw: ("".join(rng.choices("0123456789", k=rng.randint(1, 16))),)
  source: |
    def doubled(digit):
        value = digit * 2
        if value > 9:
            return value - 9
        return value

    def is_valid(number):
        total = 0
        for position, character in enumerate(reversed(number)):
            digit = int(character)
            if position % 2 == 1:
                total += doubled(digit)
            else:
                total += digit
        return total % 10 == 0
caesar:
  input: {message: text, shift: integer}
  output: text
  draw: ("".join(rng.choices("abcxyzABMYZ ,.!1", k=rng.randint(0, 20))), rng.randint(0, 40))
  source: |
    def rotate(character, shift):
        if "a" <= character <= "z":
            return chr((ord(character) - ord("a") + shift) % 26 + ord("a"))
        elif "A" <= character <= "Z":
            return chr((ord(character) - ord("A") + shift) % 26 + ord("A"))
        else:
            return character

    def encrypt(message, shift):
        result = ""
        for character in message:
            result += rotate(character, shift)
        return result
brackets:
  input: {text: text}
  output: boolean
  draw: ("".join(rng.choices(["(", ")", "[", "]", "()", "[]", "{}", "([])"], k=rng.randint(0, 4))),)
  source: |
    PAIRS = {")": "(", "]": "[", "}": "{"}

    def is_balanced(text):
        stack = []
        for character in text:
            if character in "([{":
                stack.append(character)
            elif character in PAIRS:
                if not stack or stack.pop() != PAIRS[character]:
                    return False
        return len(stack) == 0
ordinal:
  input: {number: integer}
  output: text
  draw: (rng.randint(0, 500),)
  source: |
    def ordinal(number):
        if 10 < number % 100 < 14:
            return str(number) + "th"
        elif number % 10 == 1:
            return str(number) + "st"
        elif number % 10 == 2:
            return str(number) + "nd"
        elif number % 10 == 3:
            return str(number) + "rd"
        else:
            return str(number) + "th"
days-in-month:
  input: {year: integer, month: integer}
  output: integer
  draw: (rng.randint(1600, 2400), rng.randint(1, 12))
  source: |
    def is_leap(year):
        if year % 400 == 0:
            return True
        if year % 100 == 0:
            return False
        return year % 4 == 0

    def days_in_month(year, month):
        if month == 2:
            if is_leap(year):
                return 29
            return 28
        if month in (4, 6, 9, 11):
            return 30
        return 31
merge:
  input: {left: [integer], right: [integer]}
  output: [integer]
  draw: tuple(sorted(rng.choices(range(30), k=rng.randint(0, 6))) for _ in "ab")
  source: |
    def merge(left, right):
        merged = []
        i = 0
        j = 0
        while i < len(left) and j < len(right):
            if left[i] <= right[j]:
                merged.append(left[i])
                i += 1
            else:
                merged.append(right[j])
                j += 1
        merged.extend(left[i:])
        merged.extend(right[j:])
        return merged
happy-numbers:
  input: {limit: integer}
  output: [integer]
  draw: (rng.randint(1, 40),)
  source: |
    def is_happy(number):
        seen = set()
        while number != 1 and number not in seen:
            seen.add(number)
            number = sum(int(digit) ** 2 for digit in str(number))
        return number == 1

    def happy_numbers(limit):
        found = []
        for number in range(1, limit + 1):
            if is_happy(number):
                found.append(number)
        return found
walk:
  input: {moves: text}
  output: integer
  draw: ("".join(rng.choices("NESW", k=rng.randint(0, 15))),)
  source: |
    def distance(moves):
        x = 0
        y = 0
        for move in moves:
            if move == "N":
                y += 1
            elif move == "S":
                y -= 1
            elif move == "E":
                x += 1
            elif move == "W":
                x -= 1
        return abs(x) + abs(y)
postage:
  input: {weights: [integer]}
  output: integer
  draw: ([rng.randint(1, 900) for _ in range(rng.randint(0, 5))],)
  source: |
    HANDLING = 15

    def price(weight):
        if weight <= 100:
            cost = HANDLING + 85
        elif weight <= 500:
            cost = HANDLING + 160
        else:
            cost = HANDLING + weight // 2
        return cost

    def postage(weights):
        total = 0
        for weight in weights:
            total += price(weight)
        return total
longest-run:
  input: {values: [integer]}
  output: integer
  draw: (rng.choices(range(6), k=rng.randint(0, 12)),)
  source: |
    def longest_rising_run(values):
        best = 0
        length = 0
        previous = None
        for value in values:
            if previous is not None and value > previous:
                length += 1
                best = max(best, length)
            else:
                length = 1
                best = max(best, length)
            previous = value
        return best
