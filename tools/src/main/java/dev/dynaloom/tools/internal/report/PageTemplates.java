package dev.dynaloom.tools.internal.report;

import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.reflect.ReflectionObjectHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fills the report's templates. Whatever a template inserts is escaped for its format. */
final class PageTemplates {
  private static final String FOLDER = "dev/dynaloom/tools/internal/report/";
  private static final List<String> STYLES =
      List.of("base.css", "diagram.css", "tables.css", "media.css");
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]<>|&~$#@]|(?<![\\p{Alnum}])_|_(?![\\p{Alnum}])|:(?=//)");

  private PageTemplates() {}

  static String html(Report report) {
    String script = resource("report.js");
    String style = STYLES.stream().map(PageTemplates::resource).collect(Collectors.joining("\n"));
    Map<String, String> assets =
        Map.of("style", style, "script", script, "scriptHash", sha256(script));
    return fill(new Factory(), "report.html.mustache", assets, report);
  }

  static String markdown(Report report) {
    Factory factory =
        new Factory() {
          @Override
          public void encode(String value, Writer writer) {
            try {
              writer.write(value);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        };
    // Escaping happens here, where a value still has its type.
    factory.setObjectHandler(
        new ReflectionObjectHandler() {
          @Override
          public String stringify(Object value) {
            return value instanceof CodeSpan code ? codeSpan(code.text()) : prose(value.toString());
          }
        });
    return fill(factory, "report.md.mustache", report);
  }

  /** A code span has no escapes, so text that could end it or its table cell is set as prose. */
  private static String codeSpan(String text) {
    return text.isBlank() || !text.matches("[^`|\\p{Cntrl}]*") ? prose(text) : "`" + text + "`";
  }

  private static String prose(String text) {
    return MARKUP.matcher(text.replaceAll("\\R|\\p{Cntrl}", " ")).replaceAll("\\\\$0");
  }

  private static String fill(Factory factory, String template, Object... scopes) {
    return factory.compile(template).execute(new StringWriter(), scopes).toString();
  }

  private static String resource(String name) {
    try (InputStream in = PageTemplates.class.getResourceAsStream("/" + FOLDER + name)) {
      // A checkout on Windows may have changed the line ends, which the script's hash covers.
      return new String(requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String sha256(String text) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      return Base64.getEncoder()
          .encodeToString(digest.digest(text.getBytes(StandardCharsets.UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static class Factory extends DefaultMustacheFactory {
    @Override
    public Reader getReader(String name) {
      return new StringReader(resource(name));
    }
  }
}
