package dev.dynaloom.tracker;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A response, with the checks that the tests make of it. */
record Reply(HttpResponse<String> response) {
  JsonNode expect(int status) {
    assertThat(response.statusCode())
        .as("%s: %s", response.request(), response.body())
        .isEqualTo(status);
    return JsonMapper.shared().readTree(response.body());
  }

  void expectProblem(int status, String cause) {
    assertThat(expect(status).path("detail").asString()).contains(cause);
    assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
  }
}
