"""Denies the supervisor, and so every solution, the system calls that most kernel exploits need.

libseccomp builds the filter. A filter is inherited by every child, and cannot be lifted.
"""

from __future__ import annotations

import ctypes
import errno
import os

_DENIED = (
    *("unshare", "setns"),
    *("ptrace", "process_vm_readv", "process_vm_writev"),
    *("bpf", "perf_event_open", "userfaultfd"),
    *("io_uring_setup", "io_uring_enter", "io_uring_register"),
    *("add_key", "request_key", "keyctl"),
    *("mount", "umount", "umount2", "pivot_root", "chroot", "mount_setattr"),
    *("fsopen", "fsconfig", "fsmount", "fspick", "open_tree", "move_mount"),
)
# The flags of `clone` for a new mount, cgroup, UTS, IPC, user, process or network namespace.
_NAMESPACES = (1 << 17, 1 << 25, 1 << 26, 1 << 27, 1 << 28, 1 << 29, 1 << 30)
# A call in another architecture's numbering ends the process, unless that one is filtered too.
_OLDER_ARCHITECTURE = {"x86_64": b"x86", "aarch64": b"arm"}
# From seccomp.h.
_ALLOW, _FAIL_WITH, _MASKED_EQUAL, _KEEPS_SPECULATION = 0x7FFF0000, 0x00050000, 7, 7


class _Comparison(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("mask", ctypes.c_uint64),
        ("value", ctypes.c_uint64),
    )


def install_filter() -> None:
    """Raises OSError if libseccomp is missing, or the kernel refuses."""
    library, machine = ctypes.CDLL("libseccomp.so.2"), os.uname().machine
    library.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(library.seccomp_init(_ALLOW))
    if machine in _OLDER_ARCHITECTURE:
        older = library.seccomp_arch_resolve_name(_OLDER_ARCHITECTURE[machine])
        _check(library.seccomp_arch_add(rules, older))
    # Kernels before 5.16 would otherwise slow down every filtered process.
    library.seccomp_attr_set(rules, _KEEPS_SPECULATION, 1)

    def deny(name: str, error: int, when: _Comparison | None = None) -> None:
        number = library.seccomp_syscall_resolve_name(name.encode())
        # An older libseccomp does not know the newest calls.
        if number != -1:
            count, array = (1, ctypes.byref(when)) if when else (0, None)
            _check(library.seccomp_rule_add_array(rules, _FAIL_WITH | error, number, count, array))

    for name in _DENIED:
        deny(name, errno.EPERM)
    flags_at = 1 if machine.startswith("s390") else 0
    for flag in _NAMESPACES:
        deny("clone", errno.EPERM, _Comparison(flags_at, _MASKED_EQUAL, flag, flag))
    # A filter cannot read this call's flags. Told that it does not exist, libc uses `clone`.
    deny("clone3", errno.ENOSYS)
    _check(library.seccomp_load(rules))


def _check(result: int) -> None:
    if result < 0:
        raise OSError(-result, os.strerror(-result))
