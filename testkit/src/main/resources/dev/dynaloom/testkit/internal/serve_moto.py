"""Serves moto on loopback, prints the port, and exits when standard input closes."""

import copy
import logging
import os
import sys
import threading
from types import SimpleNamespace

from moto.dynamodb import models
from moto.dynamodb.models.table import StreamRecord, Table
from moto.dynamodbstreams.models import ShardIterator
from moto.server import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import make_server


def around(owner, name):
    """Replaces a method with a function that takes the original as its first argument."""
    original = getattr(owner, name)
    return lambda patch: setattr(owner, name, lambda *a, **k: patch(original, *a, **k))


@around(ShardIterator, "get")
def read_the_live_shard(get, iterator, *args):
    # A cancelled transaction swaps the table for its backup, leaving iterators on the old one.
    table = iterator.streams_backend.dynamodb.get_table(iterator.stream_shard.table.name)
    iterator.stream_shard = table.stream_shard
    return get(iterator, *args)


@around(models.DynamoDBBackend, "update_item")
def one_record_per_update(update_item, backend, table_name, *args, **kwargs):
    # An update that creates an item first puts its keys, which emits an INSERT of its own.
    shard = backend.get_table(table_name).stream_shard
    before = len(shard.items) if shard else 0
    item = update_item(backend, table_name, *args, **kwargs)
    if shard and len(shard.items) == before + 2:
        del shard.items[before:]
        shard.add(None, item)
    return item


@around(models.DynamoDBBackend, "transact_write_items")
def one_backup_per_table(transact, *args):
    # moto copies the whole table for each action, which makes large transactions take seconds.
    backups = {}
    models.copy = SimpleNamespace(
        deepcopy=lambda value: copy.deepcopy(value, backups if isinstance(value, Table) else None)
    )
    try:
        return transact(*args)
    finally:
        models.copy = copy


# Records never change, so a backup can share them.
StreamRecord.__deepcopy__ = lambda record, memo: record

moto = DomainDispatcherApplication(create_backend_app)
lock = threading.Lock()


def one_at_a_time(environ, start_response):
    # moto is not thread-safe: concurrent updates of one item get lost.
    with lock:
        return list(moto(environ, start_response))


logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = make_server("127.0.0.1", 0, one_at_a_time, threaded=True)
threading.Thread(target=server.serve_forever, daemon=True).start()
print(server.server_port, flush=True)
sys.stdin.read()
os._exit(0)
