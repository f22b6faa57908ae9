"""A real Label Studio on loopback, which reports to nobody, and a simulated annotator."""

import uuid
from pathlib import Path

import httpx

from tests.support.processes import Process, free_port

USER = "annotator@example.com"
PASSWORD = "only-for-this-test"
LEGACY_TOKEN = "0123456789abcdef0123456789abcdef01234567"

# An unset DSN selects a built-in address, so these two are set, and empty.
_SILENCE = {
    "COLLECT_ANALYTICS": "false",
    "LATEST_VERSION_CHECK": "false",
    "FEATURE_FLAGS_OFFLINE": "true",
    "SENTRY_DSN": "",
    "FRONTEND_SENTRY_DSN": "",
}


class RealLabelStudio(Process):
    """Its database stays in ``environment``, as creating one takes most of a minute."""

    def __init__(self, environment, log_file):
        home = Path(environment).resolve()
        data = home / "data"
        data.mkdir(exist_ok=True)
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        command = [
            *(home / "bin" / "label-studio", "start", "--no-browser", "--data-dir", data),
            *("--internal-host", "127.0.0.1", "--port", port),
            *("--username", USER, "--password", PASSWORD),
            *("--user-token", LEGACY_TOKEN, "--enable-legacy-api-token"),
        ]
        settings = {f"LABEL_STUDIO_{name}": value for name, value in _SILENCE.items()}
        settings |= dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(data))
        super().__init__(command, log_file, env=settings, cwd=data)

    def start(self):
        super().start()
        self.wait_until(
            lambda: httpx.get(f"{self.url}/health").is_success,
            "Label Studio to answer",
            timeout=600,
            ignoring=(httpx.HTTPError,),
        )
        return self


class Annotator:
    """Makes the calls that Label Studio's own pages make, on the one project there is."""

    def __init__(self, http):
        self.http = http
        http.headers["Authorization"] = f"Token {LEGACY_TOKEN}"

    def call(self, method, path, body=None, **query):
        reply = self.http.request(method, f"/api/{path}", json=body, params=query)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def projects(self):
        return self.call("GET", "projects/")["results"]

    def tasks(self):
        """In the order in which they were added."""
        listed = (
            self.call("GET", "tasks/", project=project["id"], fields="all", page_size=1000)
            for project in self.projects()
        )
        return sorted((task for one in listed for task in one["tasks"]), key=lambda t: t["id"])

    def annotate(self, task, label, **fields):
        body = {"result": _result(label), "lead_time": 2.5} | fields
        return self.call("POST", f"tasks/{task['id']}/annotations/", body)

    def colleague(self):
        """Return the id of a second user."""
        name = f"{uuid.uuid4().hex}@example.com"
        return self.call("POST", "users/", {"email": name, "username": name})["id"]

    def skip(self, task):
        return self.annotate(task, None, was_cancelled=True)

    def correct(self, annotation, label):
        self.call("PATCH", f"annotations/{annotation['id']}/", {"result": _result(label)})

    def delete(self, kind, one):
        self.call("DELETE", f"{kind}s/{one['id']}/")

    def add_task(self, project, task):
        self.call("POST", f"projects/{project['id']}/import", [task])

    def personal_token(self):
        for earlier in self.call("GET", "token/"):
            self.call("POST", "token/blacklist/", {"refresh": earlier["token"]})
        return self.call("POST", "token/")["token"]


def _result(label):
    region = {"from_name": "label", "to_name": "item", "type": "choices"}
    return [region | {"value": {"choices": [label]}}] if label else []
