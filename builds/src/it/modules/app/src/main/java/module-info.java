module com.example.app {
  requires com.example.domain;
  requires dev.dynaloom;
  requires dev.dynaloom.runtime;
  requires org.mapstruct;
  requires software.amazon.awssdk.services.dynamodb;
}
