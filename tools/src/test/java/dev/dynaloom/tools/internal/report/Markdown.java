package dev.dynaloom.tools.internal.report;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Markdown as a reader sees it. */
final class Markdown {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());

  private Markdown() {}

  static Document render(String markdown) {
    return Jsoup.parse(
        HtmlRenderer.builder()
            .extensions(TABLES)
            .build()
            .render(Parser.builder().extensions(TABLES).build().parse(markdown)));
  }
}
