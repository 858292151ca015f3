"""A server on loopback that answers as the Stack Exchange API's documentation says."""

import gzip
import html
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

QUESTION = 77
ADDRESS = f"https://codegolf.stackexchange.com/questions/{QUESTION}/a-title"


def post(heading, code):
    return f"<h1>{heading}</h1>\n<pre><code>{html.escape(code)}\n</code></pre>\n"


class StackServer(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.base = f"http://127.0.0.1:{self.server_port}/2.3"
        self.question = None
        self.answers = []
        self.page_size = 100
        self.extra = {}
        """Further keys of each reply, such as `backoff`."""
        self.fixed = None
        """A status and a body to give in place of any reply."""
        self.requests = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def items(self, path):
        if re.fullmatch(r"/2.3/answers/\d+", path):
            return [{"answer_id": 101, "question_id": QUESTION}]
        if path == f"/2.3/questions/{QUESTION}" and self.question:
            title, owner = "Squares &amp; more", {"display_name": "Ren&#233;"}
            known = {"title": title, "owner": owner, "content_license": "CC BY-SA 4.0"}
            return [{"question_id": QUESTION, "body": self.question, **known}]
        bodies = self.answers if path == f"/2.3/questions/{QUESTION}/answers" else []
        return [
            {"answer_id": number, "body": body, "owner": {"display_name": f"user|{number}"}}
            for number, body in enumerate(bodies, 101)
        ]

    def reply(self, path, query):
        if query.get("site") != "codegolf":
            return 400, {"error_id": 400, "error_name": "bad_parameter", "error_message": "site"}
        size = min(self.page_size, int(query.get("pagesize", 30)))
        end, items = size * int(query.get("page", 1)), self.items(path)
        if query.get("filter") != "withbody":
            items = [{key: item[key] for key in item.keys() - {"body"}} for item in items]
        return 200, {"items": items[end - size : end], "has_more": end < len(items), **self.extra}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        self.server.requests.append((address.path, query))
        status, reply = self.server.fixed or self.server.reply(address.path, query)
        body = gzip.compress(reply if isinstance(reply, bytes) else json.dumps(reply).encode())
        self.send_response(status)
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
