"""eventsourcing's own tests of a recorder."""

from uuid import uuid4

import pytest
from eventsourcing.tests import persistence

from campaign_ledger.infra.store.recorder import GroupRecorder


class OnOneGroup:
    @pytest.fixture(autouse=True)
    def _group(self, desk):
        self.desk = desk

    def create_recorder(self):
        return GroupRecorder(self.desk.ledger.database, self.desk.group)

    def new_originator_id(self):
        return str(uuid4())


class TestApplicationRecorder(OnOneGroup, persistence.ApplicationRecorderTestCase):
    test_performance = test_concurrent_throughput = None  # They only print timings.

    def test_insert_subscribe(self):
        self.optional_test_insert_subscribe()


class TestPositionsDoNotInterleave(OnOneGroup, persistence.NonInterleavingNotificationIDsBaseCase):
    pass
