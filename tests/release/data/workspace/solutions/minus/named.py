def minus(a,b):print(a-b)
def g():0