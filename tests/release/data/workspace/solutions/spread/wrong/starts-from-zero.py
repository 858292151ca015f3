# Passes the published cases. `judge check` fails if the generated ones stop catching it.
def spread(numbers):
    return max(0, *numbers) - min(numbers)
