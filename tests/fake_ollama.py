"""A loopback server that misbehaves to order, in ways that a real Ollama cannot be made to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class FakeOllama(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.models = [{"name": "fake", "size": 2_000_000_000}]
        self.chunks = ["Thank you, that is good of you."]
        self.answer = lambda schema: {}
        """The object for a request with this JSON schema."""
        self.warmed = []
        self.hung_up = threading.Event()
        self.fault = None
        self.prompts = []
        self.asked = threading.Event()
        self.ignored = threading.Event()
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
            self.server.ignored.set()
            self.server.stopping.wait(60)
        elif self.server.fault == "not ollama":
            self.reply(b"<html>It works!</html>")
        elif self.path == "/api/version":
            self.reply({"version": "0.0.1"})
        else:
            self.reply({"models": self.server.models})

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/pull":
            self.pull(request["model"])
        elif request["model"] not in [model["name"] for model in server.models]:
            self.reply({"error": "not found"}, 404)
        elif self.path == "/api/show":
            kind = "embedding" if "embed" in request["model"] else "completion"
            self.reply({"model_info": {}, "capabilities": [kind]})
        elif request["options"]["num_predict"] == 1:
            server.warmed.append(request.get("messages"))
            self.reply({"message": {"role": "assistant", "content": ""}, "done": True})
        elif (request.get("format") or {}).get("type") == "object":
            server.prompts.append(request["messages"])
            content = json.dumps(server.answer(request["format"]["properties"]))
            self.reply({"message": {"role": "assistant", "content": content}, "done": True})
        else:
            server.prompts.append(request["messages"])
            server.asked.set()
            try:
                self.chat(server)
            except OSError:
                server.hung_up.set()

    def pull(self, model):
        parts = [{"status": "pulling manifest"}]
        layer = {"status": "pulling", "digest": "a", "total": 2_000_000_000}
        parts += [layer, layer | {"completed": 1_000_000_000}]
        if self.server.fault != "dies":
            parts += [layer | {"completed": 2_000_000_000}, {"status": "success"}]
            self.server.models.append({"name": model, "size": 2_000_000_000})
        self.reply(b"".join(json.dumps(part).encode() + b"\n" for part in parts))

    def chat(self, server):
        bodies = {
            "404": {"error": "gone"},
            "500": {"error": "out of memory"},
            "garbage": b"<html>",
            "empty": b"",
        }
        if server.fault in bodies:
            self.reply(bodies[server.fault], int(server.fault) if server.fault.isdigit() else 200)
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
