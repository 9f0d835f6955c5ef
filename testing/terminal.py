"""Runs a command in a pseudo-terminal, for terminal.ts. Both ways it speaks one JSON object a line."""
import base64, fcntl, json, os, select, struct, sys, termios

columns, rows, *command = sys.argv[1:]
master, slave = os.openpty()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", int(rows), int(columns), 0, 0))


def tell(**event):
    print(json.dumps(event), flush=True)


resize(columns, rows)
modes = termios.tcgetattr(master)
pid = os.fork()
if pid == 0:
    os.close(master)
    os.setsid()
    fcntl.ioctl(slave, termios.TIOCSCTTY, 0)
    for stream in range(3):
        os.dup2(slave, stream)
    os.execvp(command[0], command)

os.set_blocking(master, False)
orders, keys, status = b"", b"", None
while True:
    terminal = [] if master is None else [master]
    readable, writable, _ = select.select([0, *terminal], terminal if keys else [], [], 0.02)
    if writable:
        keys = keys[os.write(master, keys):]
    if master in readable:
        tell(output=base64.b64encode(os.read(master, 65536)).decode())
    elif status is not None:
        break
    if 0 in readable:
        more = os.read(0, 65536)
        if not more:
            if status is None:
                os.kill(pid, 9)
            sys.exit()
        *lines, orders = (orders + more).split(b"\n")
        for order in map(json.loads, lines):
            keys += order.get("keys", "").encode()
            if "size" in order:
                resize(*order["size"])
            if "signal" in order:
                os.kill(pid, order["signal"])
            if "hangUp" in order:
                os.close(master)
                master = None
    if status is None:
        ended, code = os.waitpid(pid, os.WNOHANG)
        status = code if ended else None

tell(code=os.waitstatus_to_exitcode(status), modesKept=master is not None and termios.tcgetattr(master) == modes)
