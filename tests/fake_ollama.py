"""A loopback server that misbehaves to order, in ways that a real Ollama cannot be made to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class FakeOllama(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.models = [{"name": "fake", "size": 2_000_000_000}]
        self.chunks = ["A line of my own."]
        self.fault = None
        self.prompts = []
        self.asked = threading.Event()
        self.stopping = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, body, status=200):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def do_GET(self):
        if self.server.fault == "deaf":
            self.server.stopping.wait(60)
        elif self.server.fault == "not ollama":
            self.reply(b"<html>It works!</html>")
        else:
            self.reply({"models": self.server.models})

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if request["model"] not in [model["name"] for model in server.models]:
            self.reply({"error": "not found"}, 404)
        elif self.path == "/api/show":
            kind = "embedding" if "embed" in request["model"] else "completion"
            self.reply({"model_info": {}, "capabilities": [kind]})
        elif request["options"]["num_predict"] == 1:
            self.reply({"message": {"role": "assistant", "content": ""}, "done": True})
        else:
            server.prompts.append(request["messages"])
            server.asked.set()
            with suppress(OSError):
                self.chat(server)

    def chat(self, server):
        if server.fault in ("500", "garbage", "empty"):
            body = {"500": {"error": "out of memory"}, "garbage": b"<html>", "empty": b""}
            self.reply(body[server.fault], 500 if server.fault == "500" else 200)
            return
        self.send_response(200)
        if server.fault == "dies":
            self.send_header("Content-Length", "100000")
        self.end_headers()
        if server.fault == "hangs":
            server.stopping.wait(60)
        for chunk in server.chunks:
            part = {"message": {"role": "assistant", "content": chunk}, "done": False}
            self.wfile.write(json.dumps(part).encode() + b"\n")
            if server.fault == "drips" and server.stopping.wait(0.1):
                return
