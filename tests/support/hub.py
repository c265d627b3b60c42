"""A stand-in for the Hugging Face Hub on a loopback port: as much of its HTTP API as the clients use."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "stand-in-token"
API = re.compile(r"/api/(model|dataset)s/([^/]+/[^/]+)(?:/(\w+)(?:/([^/]+)(?:/(.*))?)?)?")
DOWNLOAD = re.compile(r"/(?:(dataset)s/)?([^/]+/[^/]+)/(resolve)/([^/]+)/(.*)")


def sha(content):
    return hashlib.sha1(content).hexdigest()


@dataclass
class Repo:
    private: bool = False
    files: dict = field(default_factory=dict)
    tags: set = field(default_factory=set)

    @property
    def commit(self):
        return sha(repr(sorted((name, sha(content)) for name, content in self.files.items())).encode())


class Hub(ThreadingHTTPServer):
    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos = {}
        self.requests = []
        self.env = {
            "HF_ENDPOINT": self.url,
            "HF_HOME": str(home),
            "HF_TOKEN": TOKEN,
            "HF_HUB_DISABLE_XET": "1",
        }
        self.env |= {"HF_HUB_CACHE": str(home / "hub"), "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def add(self, kind, name, folder):
        files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*")
            if path.is_file()
        }
        self.repos[kind, name] = Repo(files=files)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def answer(self):
        path = urlsplit(self.path).path
        self.server.requests.append((self.command, unquote(path)))
        status, content, headers = self.route(
            path, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        )
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(content)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    do_GET = do_HEAD = do_POST = do_DELETE = answer

    def route(self, path, body):
        hub = self.server
        signed_in = self.headers.get("Authorization") == f"Bearer {TOKEN}"
        if path == "/api/validate-yaml":
            return 200, {}, {}
        if not signed_in and (self.command == "POST" or path == "/api/whoami-v2"):
            return 401, {}, {}
        if path == "/api/whoami-v2":
            return 200, {"name": "me"}, {}
        if path == "/api/repos/create":
            request = json.loads(body)
            kind, name = request.get("type", "model"), f"{request['organization']}/{request['name']}"
            status = 409 if (kind, name) in hub.repos else 200
            hub.repos.setdefault((kind, name), Repo(private=request.get("visibility") == "private"))
            return status, {"url": f"{hub.url}/{'datasets/' * (kind == 'dataset')}{name}"}, {}

        match = API.fullmatch(path) or DOWNLOAD.fullmatch(path)
        if not match:
            return 404, {}, {}
        kind, name, verb, revision, file = (part and unquote(part) for part in match.groups())
        repo = hub.repos.get((kind or "model", name))
        if repo is None or (repo.private and not signed_in):
            return missing("RepoNotFound")
        if revision not in (None, "main", repo.commit, *repo.tags):
            return missing("RevisionNotFound")
        return self.in_repo(repo, name, verb, revision, file, body)

    def in_repo(self, repo, name, verb, revision, file, body):
        match verb:
            case None | "revision":
                siblings = [{"rfilename": file} for file in repo.files]
                return (
                    200,
                    {"id": name, "sha": repo.commit, "private": repo.private, "siblings": siblings},
                    {},
                )
            case "resolve" if file in repo.files:
                return (
                    200,
                    repo.files[file],
                    {"ETag": f'"{sha(repo.files[file])}"', "X-Repo-Commit": repo.commit},
                )
            case "tree":
                entries = [
                    {"type": "file", "path": path, "size": len(content), "oid": sha(content)}
                    for path, content in repo.files.items()
                    if not file or path.startswith(f"{file}/")
                ]
                return (200, entries, {}) if entries else missing("EntryNotFound")
            case "refs":
                tags = [{"name": tag, "ref": tag, "targetCommit": repo.commit} for tag in repo.tags]
                return 200, {"branches": [], "converts": [], "tags": tags}, {}
            case "tag":
                repo.tags.add(json.loads(body)["tag"]) if body else repo.tags.discard(revision)
                return 200, {}, {}
            case "preupload":
                mode = {"uploadMode": "regular", "shouldIgnore": False}
                return (
                    200,
                    {"files": [{"path": file["path"]} | mode for file in json.loads(body)["files"]]},
                    {},
                )
            case "commit":
                for line in map(json.loads, body.splitlines()):
                    if line["key"] == "file":
                        repo.files[line["value"]["path"]] = base64.b64decode(line["value"]["content"])
                return (
                    200,
                    {"commitUrl": f"{self.server.url}/{name}/commit/{repo.commit}", "commitOid": repo.commit},
                    {},
                )
        return missing("EntryNotFound")


def missing(code):
    return 404, {"error": code}, {"X-Error-Code": code}
