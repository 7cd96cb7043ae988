package dev.dynaloom.tracker;

import static dev.dynaloom.tracker.SharedService.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
  private static Client ada;

  @BeforeAll
  static void createAnIssue() {
    ada = OPERATOR.startProject(OPERATOR.newOrg());
    ada.create("/projects/web/issues", "{'title':'Task'}");
  }

  /** LONG stands for more text than a key holds. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      POST   | /projects/web/issues                 | ``                                | 400 | one JSON object
      POST   | /projects/web/issues                 | null                              | 400 | one JSON object
      POST   | /projects/web/issues                 | [1]                               | 400 | one JSON object
      POST   | /projects/web/issues                 | {'title':                         | 400 | one JSON object
      POST   | /projects/web/issues                 | {}                                | 400 | title must not be blank
      POST   | /projects/web/issues                 | {'title':'LONG'}                  | 400 | title size must be
      POST   | /projects/web/issues                 | {'title':'\\ud800'}               | 400 | surrogate
      POST   | /projects/web/issues                 | {'titel':'a'}                     | 400 | titel is not a field
      POST   | /projects/web/issues                 | {'title':'a','priority':'NOW'}    | 400 | one of [URGENT, HIGH
      POST   | /projects/web/issues                 | {'title':'a','status':1}          | 400 | one of [TODO, DOING
      POST   | /projects/web/issues                 | {'title':'a','estimateHours':1.5} | 400 | estimateHours has the wrong
      POST   | /projects/web/issues                 | {'title':'a','assignee':''}       | 400 | assignee must be
      POST   | /projects/web/issues                 | {'title':'a','assignee':'nobody'} | 404 | nobody
      POST   | /projects/nope/issues                | {'title':'a'}                     | 404 | nope
      PUT    | /projects/web/issues/1               | {'title':'a'}                     | 400 | version
      PUT    | /projects/web/issues/99?version=1    | {'title':'a'}                     | 404 | 99
      POST   | /projects/web/issues/99/comments     | {'text':'a'}                      | 404 | 99
      PUT    | /projects/web/issues/1/labels/nope   | ``                                | 404 | nope
      GET    | /projects/web/issues/one             | ``                                | 400 | number
      GET    | /projects/web/issues/-1              | ``                                | 404 | -1
      DELETE | /projects/web/issues/1/comments/x    | ``                                | 400 | id
      POST   | /projects                            | {'code':'web','name':'Again'}     | 409 | exists
      POST   | /projects                            | {'code':'a b','name':'Space'}     | 400 | code must be
      GET    | /projects/nope/board                 | ``                                | 404 | nope
      GET    | /projects/LONG/board                 | ``                                | 400 | too long
      GET    | /projects/web/board?size=0           | ``                                | 400 | size must be
      GET    | /projects/web/board?size=many        | ``                                | 400 | size must be
      GET    | /projects/web/board?after=x          | ``                                | 400 | cursor
      GET    | /projects/web/board?after=x&before=x | ``                                | 400 | not both
      GET    | /projects/web/search                 | ``                                | 400 | title
      GET    | /projects/web/search?title=%ff       | ``                                | 400 | UTF-8
      POST   | /labels                              | {'name':'bug','colour':'red'}     | 400 | colour must be
      PATCH  | /labels                              | ``                                | 405 | PATCH
      GET    | /nowhere                             | ``                                | 404 | nowhere
      GET    | /error                               | ``                                | 404 | error
      POST   | /admin/users                         | {'login':'ada','name':'Again'}    | 409 | exists
      PUT    | /admin/orgs/nope/members/ada         | ``                                | 404 | nope
      GET    | /admin/orgs/nope/export              | ``                                | 404 | nope
      DELETE | /admin/orgs/a%20b                    | ``                                | 400 | tenant
      """)
  void isRefusedWithItsCause(String method, String path, String body, int status, String cause) {
    Client client = path.startsWith("/admin") ? OPERATOR.client() : ada;
    String tooLong = "x".repeat(3000);

    client
        .send(method, path.replace("LONG", tooLong), body.replace("LONG", tooLong))
        .expectProblem(status, cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"multipart/form-data", "application/x-www-form-urlencoded"})
  void aFormIsRefusedUnread(String type) {
    ada.send("PUT", "/projects/web/issues/1?version=1", type, "title=%zz").expectProblem(415, type);
  }

  @Test
  void anUnknownParameterIsIgnored() {
    assertThat(ada.list("/projects/web/board?size%5B0%5D=0&after.x=1", "title"))
        .containsExactly("Task");
  }
}
