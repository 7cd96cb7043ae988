package dev.dynaloom;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Only some roles may read this field. The exported IAM policies of the others leave its attribute
 * out, and the reads generated for them do not ask for it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Restricted {
  /** The roles that may read the field, as the workload file names them. */
  String[] to();
}
