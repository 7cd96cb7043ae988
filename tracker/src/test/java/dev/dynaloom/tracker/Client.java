package dev.dynaloom.tracker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Calls one server with one key. Single quotes in a body stand for JSON's double ones. */
record Client(URI server, String key) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  Client at(URI otherServer) {
    return new Client(otherServer, key);
  }

  Client withKey(String otherKey) {
    return new Client(server, otherKey);
  }

  JsonNode get(String path) {
    return send("GET", path, "").expect(200);
  }

  JsonNode create(String path, String body) {
    return send("POST", path, body).expect(201);
  }

  void delete(String path) {
    send("DELETE", path, "").expect(204);
  }

  /** One field of each item on a list's first page. */
  List<String> list(String path, String field) {
    return column(get(path), field);
  }

  static List<String> column(JsonNode page, String field) {
    return page.get("items").valueStream().map(item -> item.at("/" + field).asString("")).toList();
  }

  Reply send(String method, String path, String body) {
    return send(method, path, "application/json", body);
  }

  Reply send(String method, String path, String contentType, String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server + path))
            .header("Content-Type", contentType)
            .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
    if (!key.isEmpty()) {
      request.header("Authorization", "Bearer " + key);
    }
    try {
      return new Reply(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
