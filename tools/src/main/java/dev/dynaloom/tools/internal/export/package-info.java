/** A table's design in other tools' formats: CloudFormation, Terraform, IAM and NoSQL Workbench. */
@NullMarked
package dev.dynaloom.tools.internal.export;

import org.jspecify.annotations.NullMarked;
