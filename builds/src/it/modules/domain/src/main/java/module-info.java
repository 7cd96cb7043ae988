module com.example.domain {
  requires dev.dynaloom;
  requires static lombok;

  exports com.example.domain;
}
