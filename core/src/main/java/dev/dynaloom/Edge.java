package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A relationship between two entities, with fields of its own, listed in {@link Table#edges}. It is
 * identified by its {@link From} and {@link To} ends and its {@link Via} qualifier, if any.
 *
 * <pre>{@code
 * @Edge(predicate = "Married", mirrored = true)
 * public record Marriage(@From(User.class) long person, @To(User.class) long spouse, LocalDate since) {}
 * }</pre>
 *
 * <p>A mirrored edge between two nodes of one type is symmetric, unless it has an {@link #inverse}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Edge {
  /**
   * The relationship's name in keys. It may be left out when the ends are of different types and no
   * other edge joins them.
   */
  String predicate() default "";

  /**
   * Whether a link is stored at both of its ends, in one transaction. Both directions can then be
   * read with strong consistency and need no index. Otherwise it is one row, read backwards through
   * an index.
   */
  boolean mirrored() default false;

  /**
   * For a mirrored edge, the predicate as seen from the {@link To} end, such as {@code FollowedBy}
   * for {@code Follows}. It makes the edge directed.
   */
  String inverse() default "";

  /**
   * Whether an edge that is not mirrored can be read from its {@link To} end. Without that it needs
   * no index.
   */
  boolean reverse() default true;

  /**
   * Whether a link requires its nodes, keeps them from being deleted alone, and is counted on them.
   * Each link then writes to its nodes, and transactions on one node conflict: plan for about 50
   * links a second at a node.
   */
  boolean enforced() default true;

  /**
   * The name of this kind of item in keys and in the type attribute. Defaults to the simple name of
   * the class. Set it to the old name when you rename the class.
   */
  String type() default "";

  /**
   * The generated table's method for this type. Defaults to the simple name of the class, starting
   * in lower case.
   */
  String accessor() default "";

  /**
   * The simple name of the generated key class. Defaults to the name of the class followed by
   * {@code Key}.
   */
  String keyClass() default "";
}
