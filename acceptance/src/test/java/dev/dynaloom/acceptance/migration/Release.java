package dev.dynaloom.acceptance.migration;

/** The writes that both releases of the application make. */
interface Release {
  void register(long member, String email);

  void changeEmail(long member, String email);

  void addKarma(long member);

  void renameBoard(long board, String title);

  void putPost(long post, long author, String text);

  void addScore(long post);

  void deletePost(long post);

  void subscribe(long member, long board, int level);

  void unsubscribe(long member, long board);

  void pin(long board, long post);
}
