package dev.dynaloom.tracker;

import static dev.dynaloom.tracker.SharedService.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class IssuesTest {
  private static final String ISSUES = "/projects/web/issues";

  private final String org = OPERATOR.newOrg();
  private final Client ada = OPERATOR.startProject(org);

  @Test
  void racingCallersGetConsecutiveNumbersInEachProject() {
    ada.create("/projects", "{'code':'app','name':'App'}");

    List<CompletableFuture<JsonNode>> racing =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> ada.create(ISSUES, "{'title':'Race'}"),
                        task -> new Thread(task).start()))
            .limit(4)
            .toList();

    assertThat(racing)
        .map(issue -> issue.join().get("number").asInt())
        .containsExactlyInAnyOrder(1, 2, 3, 4);
    assertThat(ada.create("/projects/app/issues", "{'title':'First'}").get("number").asInt())
        .isOne();
    assertThat(ada.list("/projects", "todo")).containsExactly("1", "4");
  }

  @Test
  void anEditReplacesTheFieldsOfTheVersionThatItNames() {
    JsonNode created = ada.create(ISSUES, "{'title':'Old','assignee':'ada','estimateHours':3}");

    JsonNode edited =
        ada.send("PUT", ISSUES + "/1?version=1", "{'title':'New','status':'DOING'}").expect(200);

    assertThat(edited.get("title").asString()).isEqualTo("New");
    assertThat(edited.get("assignee").isNull()).isTrue();
    assertThat(edited.get("estimateHours").isNull()).isTrue();
    assertThat(edited.get("createdAt")).isEqualTo(created.get("createdAt"));
    assertThat(counts()).containsExactly(0, 1, 0);
    ada.send("PUT", ISSUES + "/1?version=1", "{'title':'Stale'}").expectProblem(409, "version");
    assertThat(ada.get(ISSUES + "/1")).isEqualTo(edited);
  }

  @Test
  void theBoardIsByPriorityAndThenNewestFirst() {
    for (String priority : List.of("LOW", "HIGH", "URGENT", "HIGH", "NORMAL")) {
      ada.create(ISSUES, "{'title':'Task','priority':'" + priority + "'}");
    }

    assertThat(ada.list("/projects/web/board", "number")).containsExactly("3", "4", "2", "5", "1");
  }

  @Test
  void searchFindsTheBeginningOfATitleInAnyCase() {
    for (String title : List.of("PAYROLL", "Prepay", "Payment fails")) {
      ada.create(ISSUES, "{'title':'" + title + "'}");
    }

    assertThat(ada.list("/projects/web/search?title=pAy", "title"))
        .containsExactly("Payment fails", "PAYROLL");
    assertThat(ada.list("/projects/web/search?title=payment%20f", "title"))
        .containsExactly("Payment fails");
  }

  @Test
  void myOpenIssuesSpanProjectsAndNameTheirAssignees() {
    Client bob = OPERATOR.join(org, "bob");
    ada.create("/projects", "{'code':'app','name':'App'}");
    ada.create(ISSUES, "{'title':'First','assignee':'bob'}");
    ada.create(ISSUES, "{'title':'Finished','assignee':'bob','status':'DONE'}");
    ada.create(ISSUES, "{'title':'Mine','assignee':'ada'}");
    ada.create(ISSUES, "{'title':'Unassigned'}");
    ada.create("/projects/app/issues", "{'title':'Last','assignee':'bob','status':'DOING'}");

    assertThat(bob.list("/my/assigned", "title")).containsExactly("Last", "First");
    assertThat(ada.list("/my/reported", "assignee/name"))
        .containsExactly("Bob Kahn", "", "Ada Lovelace", "Bob Kahn");
    assertThat(counts()).containsExactly(3, 0, 1);
  }

  @Test
  void anIssueCountsItsComments() {
    ada.create(ISSUES, "{'title':'Talk'}");
    JsonNode first = ada.create(ISSUES + "/1/comments", "{'text':'One'}");
    ada.create(ISSUES + "/1/comments", "{'text':'Two'}");
    ada.create(ISSUES + "/1/comments", "{'text':'Three'}");
    assertThat(ada.get(ISSUES + "/1/comments").at("/items/0")).isEqualTo(first);

    ada.delete(ISSUES + "/1/comments/" + first.get("id").asString());

    assertThat(ada.list(ISSUES + "/1/comments", "text")).containsExactly("Two", "Three");
    assertThat(ada.get(ISSUES + "/1").get("comments").asInt()).isEqualTo(2);
  }

  @Test
  void anIssueListsAndCountsItsSubIssues() {
    ada.create(ISSUES, "{'title':'Epic'}");
    for (String title : List.of("Design", "Dropped", "Build")) {
      ada.create(ISSUES + "/1/sub-issues", "{'title':'" + title + "'}");
    }
    ada.delete(ISSUES + "/3");

    assertThat(ada.list(ISSUES + "/1/sub-issues", "title")).containsExactly("Design", "Build");
    assertThat(ada.get(ISSUES + "/1").get("subIssues").asInt()).isEqualTo(2);
  }

  @Test
  void anIssueCannotBeItsOwnParent() {
    // The new issue would get the number 1.
    ada.send("POST", ISSUES + "/1/sub-issues", "{'title':'Loop'}").expectProblem(404, "Issue");

    assertThat(counts()).containsExactly(0, 0, 0);
  }

  @Test
  void labelsAreListedFromBothEnds() {
    ada.create(ISSUES, "{'title':'Crash'}");
    ada.create(ISSUES, "{'title':'Typo'}");
    ada.create("/labels", "{'name':'bug','colour':'#ff0000'}");
    ada.create("/labels", "{'name':'easy','colour':'#00ff00'}");
    for (String link :
        List.of("/1/labels/bug", "/1/labels/bug", "/2/labels/bug", "/2/labels/easy")) {
      ada.send("PUT", ISSUES + link, "").expect(204);
    }
    assertThat(ada.list("/labels/bug/issues", "title")).containsExactly("Crash", "Typo");
    assertThat(ada.get(ISSUES + "/2/labels").get("items"))
        .map(JsonNode::asString)
        .containsExactly("bug", "easy");

    ada.delete(ISSUES + "/2/labels/easy");
    ada.delete("/labels/bug");

    assertThat(ada.list("/labels", "name")).containsExactly("easy");
    assertThat(ada.get(ISSUES + "/2/labels").get("items")).isEmpty();
  }

  @Test
  void aDeletedIssueLeavesEveryListAndCountUntilItIsRestored() {
    List<String> lists =
        List.of(
            "/projects/web/board",
            "/projects/web/search?title=o",
            "/my/assigned",
            "/my/reported",
            "/labels/bug/issues");
    ada.create(ISSUES, "{'title':'Oops','assignee':'ada'}");
    ada.create(ISSUES + "/1/comments", "{'text':'Kept'}");
    ada.create("/labels", "{'name':'bug','colour':'#ff0000'}");
    ada.send("PUT", ISSUES + "/1/labels/bug", "").expect(204);

    ada.delete(ISSUES + "/1");

    assertThat(lists).allSatisfy(list -> assertThat(ada.list(list, "title")).isEmpty());
    assertThat(ada.list("/projects/web/bin", "title")).containsExactly("Oops");
    assertThat(counts()).containsExactly(0, 0, 0);
    ada.send("PUT", ISSUES + "/1?version=2", "{'title':'No'}").expectProblem(409, "deleted");
    ada.send("POST", ISSUES + "/1/comments", "{'text':'No'}").expectProblem(409, "deleted");
    ada.send("POST", ISSUES + "/1/sub-issues", "{'title':'No'}").expectProblem(409, "deleted");
    ada.send("PUT", ISSUES + "/1/labels/bug", "").expectProblem(409, "deleted");

    ada.send("POST", ISSUES + "/1/restore", "").expect(200);

    assertThat(lists)
        .allSatisfy(list -> assertThat(ada.list(list, "comments")).containsExactly("1"));
    assertThat(ada.list("/projects/web/bin", "title")).isEmpty();
    assertThat(counts()).containsExactly(1, 0, 0);
  }

  private List<Integer> counts() {
    JsonNode project = ada.get("/projects/web");
    return Stream.of("todo", "doing", "done").map(status -> project.get(status).asInt()).toList();
  }
}
