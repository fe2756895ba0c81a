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
        self.chunks = ["the leeks"]
        self.verdict = ""
        """Its answer to a question of yes or no."""
        self.strain = 0
        """How much likelier it says that some other piece was than each of its own."""
        self.answer = lambda schema: {}
        """The object for a request with this JSON schema."""
        self.warmed = []
        self.hung_up = threading.Event()
        self.fault = None
        self.speaks_openai = False
        self.authorization = None
        """What the header must be, if anything."""
        self.requests = []
        self.prompts = []
        """For lines. Those for a pick are the `questions`."""
        self.questions = []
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

    def is_turned_away(self):
        wrong = self.server.authorization not in (None, self.headers["Authorization"])
        if wrong:
            self.reply(b"<html>Who goes there?</html>", 401)
        return wrong

    def do_GET(self):
        if self.is_turned_away():
            return
        if self.server.speaks_openai:
            # LM Studio answers an unknown path with 200 and an error.
            listing = {"data": [{"id": model["name"]} for model in self.server.models]}
            self.reply(listing if self.path == "/v1/models" else {"error": "Unexpected endpoint"})
        elif self.server.fault == "deaf":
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
        if self.is_turned_away():
            return
        server.requests.append(request)
        if server.fault == "no schemas" and request.keys() & {"format", "response_format"}:
            self.reply({"error": "structured output is unavailable"}, 501)
        elif self.path == "/v1/chat/completions":
            self.events(server)
        elif self.path == "/api/show" and "broken" in request["model"]:
            self.reply({"error": "unable to read the model"}, 500)
        elif self.path == "/api/pull":
            self.pull(request["model"])
        elif request["model"] not in [model["name"] for model in server.models]:
            self.reply({"error": "not found"}, 404)
        elif self.path == "/api/show":
            kind = "embedding" if "embed" in request["model"] else "completion"
            self.reply({"model_info": {}, "capabilities": [kind]})
        elif request["options"]["num_predict"] == 1 and request.get("logprobs"):
            server.warmed.append(request["messages"])
            self.reply({"message": {"role": "assistant", "content": server.verdict}, "done": True})
        elif request["options"]["num_predict"] == 1:
            server.warmed.append(request.get("messages"))
            self.reply({"message": {"role": "assistant", "content": ""}, "done": True})
        elif (request.get("format") or {}).get("type") == "object":
            server.questions.append(request["messages"])
            content = json.dumps(server.answer(request["format"]["properties"]))
            self.reply({"message": {"role": "assistant", "content": content}, "done": True})
        else:
            server.prompts.append(request["messages"])
            server.asked.set()
            try:
                self.chat(server)
            except OSError:
                server.hung_up.set()

    def events(self, server):
        deltas = [{"role": "assistant"}, {"reasoning_content": "How rude. Let me think."}]
        deltas += [{"content": chunk} for chunk in server.chunks]
        parts = [{"choices": []}, *({"choices": [{"delta": delta}]} for delta in deltas)]
        if server.fault == "500":
            parts[2:] = [{"error": {"message": "out of memory"}}]
        lines = [": keep-alive", *(f"data: {json.dumps(part)}" for part in parts), "data: [DONE]"]
        self.reply("\n\n".join(lines).encode())

    def pull(self, model):
        if self.server.fault == "500":
            self.reply(json.dumps({"error": "the registry is unreachable " * 40}).encode())
            return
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
        odds = {"logprob": -server.strain, "top_logprobs": [{"token": "x", "logprob": 0}]}
        for chunk in ("", *server.chunks) if server.strain else server.chunks:
            part = {"message": {"role": "assistant", "content": chunk}, "logprobs": [odds]}
            self.wfile.write(json.dumps(part).encode() + b"\n")
            if server.fault == "drips" and server.stopping.wait(0.1):
                return
