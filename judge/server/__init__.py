"""`judge serve`: the workspace's site, live. docs/hosting.md says what it guards against.

The server's own process only checks requests and queues them. All that loads a challenge or runs an
entry happens in job processes, so that pages stay quick and a job can be ended.
"""
