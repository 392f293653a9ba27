"""GitHub's issues, as its REST API has them, on the loopback address."""

import json

from werkzeug import Request, Response


class GitHub:
    TOKEN = "ghp_made_up"

    def __init__(self):
        self.issues, self.loses_next_answer = [], False

    @Request.application
    def __call__(self, request):
        if request.headers["Authorization"] != f"Bearer {self.TOKEN}":
            return Response(json.dumps({"message": "Bad credentials"}), 401)
        assert request.path == "/repos/acme/shop/issues"
        if request.method == "GET":
            size, page = (int(request.args[name]) for name in ("per_page", "page"))
            assert request.args["state"] == "all"
            return Response(json.dumps(self.issues[::-1][(page - 1) * size :][:size]))
        address = f"https://github.example/acme/shop/issues/{len(self.issues) + 1}"
        self.issues.append(request.json | {"html_url": address})
        is_lost, self.loses_next_answer = self.loses_next_answer, False
        return Response("", 502) if is_lost else Response(json.dumps(self.issues[-1]), 201)
