package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The root of a model: one DynamoDB table. On an interface {@code X} it generates {@code XTable}
 * and {@code XAsyncTable} in the same package.
 *
 * <pre>{@code
 * @Table(name = "social", entities = {User.class, Order.class}, edges = Marriage.class)
 * interface Social {}
 * }</pre>
 *
 * <p>The options from {@link #partitionKey} on describe a table that already exists. See {@link
 * Keys}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Table {
  /** The table's default name, which also names its lock file and its report. */
  String name();

  /** The {@link Entity} types stored in this table. Their order means nothing. */
  Class<?>[] entities() default {};

  /** The {@link Edge} types stored in this table. Their order means nothing. */
  Class<?>[] edges() default {};

  /** What joins the parts of a derived key: {@code '#'} or {@code '-'}. */
  char separator() default '#';

  /** Whether creating or migrating the table also writes one row for each edge predicate. */
  boolean predicateCatalog() default false;

  /**
   * Converters that apply wherever their type occurs in this table, also inside collections and
   * nested types.
   */
  Class<? extends Converter<?, ?>>[] converters() default {};

  /**
   * Whether the table has a stream of old and new images, for change handlers. A table with an
   * {@link Aggregate} or an eventual {@link Copy} always has one.
   */
  boolean stream() default false;

  /** The name of the table's partition key attribute. */
  String partitionKey() default "PK";

  /** The name of the table's sort key attribute, or {@code ""} if it has none. */
  String sortKey() default "SK";

  /**
   * The attribute that says what kind of item a row holds, or {@code ""} if there is none. Rows are
   * then told apart by their keys.
   */
  String typeAttribute() default "_type";

  /** The attribute that DynamoDB's time to live reads. See {@link Ttl}. */
  String ttlAttribute() default "_ttl";

  /**
   * The key attributes, of the table or of its {@link #indexes}, that are numbers rather than
   * strings.
   */
  String[] numericKeys() default {};

  /** The key attributes that are binary. One that is a field's own attribute need not be listed. */
  String[] binaryKeys() default {};

  /**
   * Whether fields are stored and read exactly as the AWS SDK's Enhanced Client does it, and its
   * annotations are honoured. Both libraries can then use one class and one table.
   */
  boolean enhancedClient() default false;

  /**
   * The secondary indexes that the table already has. Indexes that the planner derives are not
   * listed.
   */
  Index[] indexes() default {};
}
