"""Starts the judge by forking a Python that has already imported it.

Importing takes about half of a short run, and the tests make thousands of runs. Each fork is a
process of its own, with its own arguments, folder, environment and pipes, that runs the real
`python -m judge` to its end. `Judge.start` always makes a new interpreter instead.
"""

import json
import os
import socket
import sys


class ForkServer:
    """Runs one command at a time. It ends when the process that made it does."""

    def __init__(self, environment):
        import subprocess
        import threading

        self.lock = threading.Lock()
        self.socket, theirs = socket.socketpair()
        self.replies = self.socket.makefile()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", __file__, str(theirs.fileno())],
                env=environment,
                pass_fds=[theirs.fileno()],
                # Python sets up its streams once, so they must be of the kind that a fork gets.
                **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            )

    def run(self, words, folder, environment, stdin, timeout):
        """The exit code, standard output and standard error."""
        import contextlib
        import signal
        from concurrent.futures import ThreadPoolExecutor

        def write(descriptor):
            with contextlib.suppress(BrokenPipeError), open(descriptor, "w") as file:
                file.write(stdin)

        def read(descriptor):
            with open(descriptor) as file:
                return file.read()

        (theirs_in, ours_in), (ours_out, theirs_out), (ours_err, theirs_err) = (
            os.pipe() for _ in range(3)
        )
        theirs = [theirs_in, theirs_out, theirs_err]
        socket.send_fds(self.socket, [b"\n"], theirs)
        self.socket.sendall(json.dumps([words, str(folder), environment]).encode() + b"\n")
        for descriptor in theirs:
            os.close(descriptor)
        pid = int(self.replies.readline())
        with ThreadPoolExecutor(4) as threads:
            threads.submit(write, ours_in)
            code = threads.submit(self.replies.readline)
            streams = [threads.submit(read, each) for each in (ours_out, ours_err)]
            try:
                return int(code.result(timeout)), *(each.result(timeout) for each in streams)
            finally:
                if not code.done():
                    os.kill(pid, signal.SIGKILL)


def serve(connection):
    """Returns only in a fork, which is then ready to run its command."""
    while streams := socket.recv_fds(connection, 1, 3)[1]:
        with connection.makefile("rb") as request:
            words, folder, environment = json.loads(request.readline())
        if not (pid := os.fork()):
            connection.close()
            for number, descriptor in enumerate(streams):
                os.dup2(descriptor, number)
                os.close(descriptor)
            os.chdir(folder)
            os.environ.clear()
            os.environ.update(environment)
            sys.argv[:] = ["judge", *words]
            return
        for descriptor in streams:
            os.close(descriptor)
        connection.sendall(b"%d\n" % pid)
        connection.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    sys.exit()


if __name__ == "__main__":
    import gc
    import importlib

    importlib.import_module("judge.cli.run")
    # Otherwise a collection in a fork would touch, and so copy, every page of the heap.
    gc.freeze()
    serve(socket.socket(fileno=int(sys.argv[1])))
    importlib.import_module("judge.__main__")
