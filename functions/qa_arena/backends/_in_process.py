"""Lets a command call the routes on a data folder, with no server in between."""

import base64

import httpx

from ._api import Api


class InProcess(httpx.BaseTransport):
    def __init__(self, api: Api) -> None:
        self._api = api

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        http = {"method": request.method, "path": request.url.path, "sourceIp": ""}
        event = {
            "version": "2.0",
            "rawPath": request.url.path,
            "queryStringParameters": dict(request.url.params),
            "headers": dict(request.headers),
            "requestContext": {"stage": "$default", "http": http},
            "body": base64.b64encode(request.read()).decode(),
            "isBase64Encoded": True,
        }
        answer = self._api.resolve(event, None)
        return httpx.Response(answer["statusCode"], headers=answer["headers"], text=answer["body"])
