"""One contract for argon2 in the store and for Cognito."""

import unicodedata

import pytest
from botocore.stub import Stubber

from qa_arena.backends import Refusal
from qa_arena.backends._argon2 import HashedPasswords
from qa_arena.backends._aws.cognito import CognitoPasswords
from qa_arena.backends._sqlite import SqliteStore
from tests.homes import clients, on_moto

NO_COMPOSITION = dict.fromkeys(
    ["RequireUppercase", "RequireLowercase", "RequireNumbers", "RequireSymbols"], False
)


class Directory:
    def __init__(self, passwords, store):
        self.is_right, self.forget = passwords.is_right, passwords.forget
        self.set = lambda user, password: store.commit(passwords.set(user, password))


@pytest.fixture(params=["laptop", "moto"])
def directory(request, tmp_path):
    store = SqliteStore(tmp_path / "store")
    if request.param == "laptop":
        yield Directory(HashedPasswords(store), store)
        return
    with on_moto():
        cognito, policy = clients().cognito, {"MinimumLength": 10, **NO_COMPOSITION}
        pool = cognito.create_user_pool(PoolName="p", Policies={"PasswordPolicy": policy})
        place = {"UserPoolId": pool["UserPool"]["Id"]}
        app = cognito.create_user_pool_client(ClientName="c", **place)["UserPoolClient"]
        yield Directory(CognitoPasswords(clients(), place["UserPoolId"], app["ClientId"]), store)


@pytest.mark.parametrize("password", ["plain-enough", " with spaces ", "\ufdfa" * 256])
def test_only_the_password_that_was_set_is_right(directory, password):
    directory.set("kim", "an earlier one")
    directory.set("kim", password)
    guesses = [password, password.strip()[:-1], "an earlier one"]
    assert [directory.is_right("kim", guess) for guess in guesses] == [True, False, False]
    assert not directory.is_right("lee", password)
    assert not directory.is_right(None, password)


def test_hangul_is_right_however_it_was_composed(directory):
    directory.set("kim", "아주 길고 안전한 비밀번호")
    assert directory.is_right("kim", unicodedata.normalize("NFD", "아주 길고 안전한 비밀번호"))


def test_it_may_be_forgotten_twice(directory):
    directory.set("kim", "plain-enough")
    directory.forget("kim")
    directory.forget("kim")
    assert not directory.is_right("kim", "plain-enough")


def test_cognitos_own_lock_out_is_not_called_a_wrong_password():
    with Stubber(clients().cognito) as stub:
        stub.add_client_error(
            "admin_initiate_auth", "NotAuthorizedException", "Password attempts exceeded"
        )
        with pytest.raises(Refusal) as refusal:
            CognitoPasswords(clients(), "us-east-1_pool", "app").is_right("kim", "plain-enough")
    assert refusal.value.status == 429
