"""Spares moto 5.2.7 work that grows with a table. Its answers stay the same."""

import copy
import functools
from collections import defaultdict

from moto.core import responses
from moto.dynamodb.models.table import Table


@functools.cache
def quicken():
    query = Table.query

    def query_one_partition(table, hash_key, *arguments, **options):
        """It would sort every item of the table first."""
        assert not table.all_indexes()
        part = copy.copy(table)
        part.items = {hash_key: table.items.get(hash_key, {})}
        return query(part, hash_key, *arguments, **options)

    Table.query = query_one_partition
    Table.__deepcopy__ = _sharing_its_items
    responses.method_names_from_class = functools.cache(responses.method_names_from_class)


def _sharing_its_items(table, _):
    """Each transaction copies its tables, to roll back. We replace items, and never update one."""
    backup = copy.copy(table)
    backup.items = defaultdict(dict, {key: items.copy() for key, items in table.items.items()})
    return backup
