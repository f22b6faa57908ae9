"""Real Kafka, Redis, Prometheus, Alertmanager and HAProxy on loopback, each in a folder.

``start`` returns once the server answers. Ports and data outlive ``stop`` and ``kill``.
"""

import base64
import socket
import subprocess
import uuid
from functools import cached_property
from pathlib import Path

import httpx
import redis
import yaml
from confluent_kafka.admin import AdminClient

from tests.support.processes import Process, free_port
from tests.support.programs import kafka_jars, program


class Server(Process):
    def __init__(self, folder, port=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.address = f"127.0.0.1:{self.port}"
        super().__init__([], self.folder / "server.log", cwd=self.folder)

    def configure(self):
        """Write the server's files and return its command."""
        raise NotImplementedError

    def is_ready(self):
        raise NotImplementedError

    def start(self):
        self.launch()
        return self.await_start()

    def launch(self):
        self.command = [str(part) for part in self.configure()]
        super().start()

    def await_start(self):
        self.wait_until(
            self.is_ready,
            f"{type(self).__name__} was ready",
            timeout=180,
            ignoring=(OSError, httpx.TransportError),
        )
        return self


class Kafka(Server):
    """One node in KRaft mode, with a plaintext listener at ``address``.

    ``properties`` override the defaults. ``listeners`` adds more, as ``{name: security protocol}``,
    and ``addresses[name]`` says where each is.
    """

    def __init__(
        self, folder, *, port=None, properties=None, listeners=None, heap="384m", cluster_id=None
    ):
        super().__init__(folder, port)
        self.heap, self.cluster_id = heap, cluster_id or uuid.uuid4()
        protocols = {"PLAINTEXT": "PLAINTEXT", "CONTROLLER": "PLAINTEXT"} | (listeners or {})
        self.addresses = {name: f"127.0.0.1:{free_port()}" for name in protocols}
        self.addresses["PLAINTEXT"] = self.address
        urls = ",".join(f"{name}://{address}" for name, address in self.addresses.items())
        self.properties = {
            "process.roles": "broker,controller",
            "node.id": 1,
            "listeners": urls,
            "advertised.listeners": urls,
            "listener.security.protocol.map": ",".join(f"{n}:{p}" for n, p in protocols.items()),
            "inter.broker.listener.name": "PLAINTEXT",
            "controller.listener.names": "CONTROLLER",
            "controller.quorum.voters": f"1@{self.addresses['CONTROLLER']}",
            "log.dirs": self.folder / "data",
            "auto.create.topics.enable": "false",
            "offsets.topic.replication.factor": 1,
            "transaction.state.log.replication.factor": 1,
            "transaction.state.log.min.isr": 1,
            # The rest makes starts and rebalances quick.
            "offsets.topic.num.partitions": 1,
            "transaction.state.log.num.partitions": 1,
            "group.initial.rebalance.delay.ms": 0,
            "group.min.session.timeout.ms": 1000,
            "broker.heartbeat.interval.ms": 500,
            "log.cleaner.dedupe.buffer.size": 2**21,
        } | (properties or {})
        self._log_start = 0

    @cached_property
    def admin(self):
        """confluent-kafka's, which is silent once the broker has gone."""
        return AdminClient({"bootstrap.servers": self.address, "log_level": 0})

    def configure(self):
        java = [program("java"), f"-Xmx{self.heap}", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
        java += ["-Dlog4j2.level=INFO", "-cp", kafka_jars() / "*"]
        settings = self.folder / "server.properties"
        settings.write_text("".join(f"{k}={v}\n" for k, v in self.properties.items()))
        data = self.folder / "data"
        if not data.exists():
            cluster_id = base64.urlsafe_b64encode(self.cluster_id.bytes).decode().rstrip("=")
            storage_tool = ["kafka.tools.StorageTool", "format", f"--cluster-id={cluster_id}"]
            formatted = subprocess.run(
                [*java, *storage_tool, "-c", settings], capture_output=True, text=True
            )
            assert formatted.returncode == 0, formatted.stdout + formatted.stderr
        self.log_file.touch()
        self._log_start = len(self.log)
        return [*java, "kafka.Kafka", settings]

    def is_ready(self):
        return "Kafka Server started" in self.log[self._log_start :]


class Redis(Server):
    """Redis with an append-only file.

    ``options`` are further lines of redis.conf, which may override the defaults. The file is
    written once, because Sentinel keeps its state there.
    """

    def __init__(self, folder, *, port=None, options=(), sentinel=False):
        super().__init__(folder, port)
        self.url = f"redis://{self.address}/0"
        self.sentinel = sentinel
        # With `everysec`, a killed Redis loses what it acknowledged during a slow fsync.
        persistence = [] if sentinel else ["appendonly yes", "appendfsync no", 'save ""']
        self.options = ["bind 127.0.0.1", f"port {self.port}", *persistence, *options]

    def configure(self):
        settings = self.folder / "redis.conf"
        if not settings.exists():
            settings.write_text("".join(f"{line}\n" for line in self.options))
        return [program("redis-server"), settings, *(["--sentinel"] if self.sentinel else [])]

    def is_ready(self):
        with socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(100).startswith((b"+PONG", b"-NOAUTH"))

    def client(self, **options):
        return redis.Redis.from_url(self.url, **options)


class _HttpServer(Server):
    """Prometheus and Alertmanager take the same flags. ``config`` is the YAML file's content."""

    def __init__(self, folder, config, *, port=None):
        super().__init__(folder, port)
        self.url = f"http://{self.address}"
        self.config = config
        # Kept, because making a client costs more than a query.
        self.http = httpx.Client(base_url=self.url, timeout=90, trust_env=False)

    def common_flags(self):
        settings = self.folder / "config.yml"
        settings.write_text(yaml.safe_dump(self.config))
        return [f"--config.file={settings}", f"--web.listen-address={self.address}"]

    def is_ready(self):
        return self.http.get("/-/ready").is_success


class Prometheus(_HttpServer):
    def configure(self):
        return [program("prometheus"), *self.common_flags(), "--storage.tsdb.path=data"]

    def query(self, expression):
        """The instant vector, as ``[(labels, value)]``."""
        reply = self.http.get("/api/v1/query", params={"query": expression})
        assert reply.is_success, f"{expression}: {reply.text}"
        return [
            (each["metric"], float(each["value"][1])) for each in reply.json()["data"]["result"]
        ]

    def value(self, expression):
        """The value of the one series that matches, or None while there is none."""
        series = self.query(expression)
        assert len(series) <= 1, f"{expression} gave {series}"
        return series[0][1] if series else None


class Alertmanager(_HttpServer):
    def configure(self):
        no_gossip = "--cluster.listen-address="
        return [program("alertmanager"), *self.common_flags(), "--storage.path=data", no_gossip]


class HAProxy(Server):
    """``config`` is the text of haproxy.cfg, and must bind ``port`` with TLS."""

    def __init__(self, folder, config, *, port):
        super().__init__(folder, port)
        self.url = f"https://{self.address}"
        self.config = config

    def configure(self):
        settings = self.folder / "haproxy.cfg"
        settings.write_text(self.config)
        return [program("haproxy"), "-db", "-n", 100, "-f", settings]

    def is_ready(self):
        socket.create_connection(("127.0.0.1", self.port), timeout=5).close()
        return True
