package dev.dynaloom.cli.internal.shell;

import java.util.Arrays;
import java.util.List;

/** Lines up cells of text. */
public final class TextColumns {
  private TextColumns() {}

  /** Each row has as many cells as the first. */
  public static void print(Terminal terminal, List<List<String>> rows) {
    List<List<String>> shown =
        rows.stream().map(row -> row.stream().map(Visible::of).toList()).toList();
    int[] widths = new int[shown.isEmpty() ? 0 : shown.get(0).size()];
    for (List<String> row : shown) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
    }
    for (List<String> row : shown) {
      StringBuilder line = new StringBuilder();
      int padding = 0;
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        if (!cell.isEmpty()) {
          line.append(" ".repeat(padding)).append(cell);
          padding = 0;
        }
        padding += widths[column] - width(cell) + 2;
      }
      terminal.print(line.toString());
    }
  }

  private static int width(String cell) {
    return cell.codePoints().map(TextColumns::width).sum();
  }

  /** East Asian letters and emoji take two cells, and accents none. */
  private static int width(int point) {
    if (Character.getType(point) == Character.NON_SPACING_MARK
        || Character.getType(point) == Character.FORMAT) {
      return 0;
    }
    return switch (Character.UnicodeScript.of(point)) {
      case HAN, HANGUL, HIRAGANA, KATAKANA -> 2;
      default -> point >= 0x1F300 && point <= 0x1FAFF ? 2 : 1;
    };
  }
}
