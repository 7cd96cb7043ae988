package dev.dynaloom.runtime.internal.query;

import dev.dynaloom.runtime.internal.request.Randomness;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts and authenticates the bodies of one query's cursors.
 *
 * <p>A sealed body is a salt, then AES-256-GCM of the padded body, with the query as associated
 * data. Each has an AES key of its own, derived from the salt, so the table's key never wears out.
 * The salt is a MAC of fresh random bytes, the query and the body: even clones of a JVM that draw
 * the same bytes never encrypt two messages under one key.
 */
final class Seal {
  private static final String MAC = "HmacSHA256";
  private static final int SALT_BYTES = 16;
  private static final int TAG_BYTES = 16;
  private static final int NONCE_BYTES = 12;

  private final List<byte[]> keys;
  private final byte[] query;
  private final RandomGenerator random;

  /**
   * Seals with the first key, and opens with any.
   *
   * @param query a digest of what a cursor must not be moved from
   */
  Seal(List<byte[]> keys, byte[] query) {
    this(keys, query, Randomness.SOURCE);
  }

  Seal(List<byte[]> keys, byte[] query, RandomGenerator random) {
    this.keys = keys;
    this.query = query;
    this.random = random;
  }

  /**
   * Pads the body to {@code room} bytes, doubled as often as it takes, so as to hide its length.
   */
  byte[] close(byte[] body, int room) {
    int length = room;
    while (length < Integer.BYTES + body.length) {
      length *= 2;
    }
    byte[] padded = ByteBuffer.allocate(length).putInt(body.length).put(body).array();
    byte[] fresh = new byte[SALT_BYTES];
    random.nextBytes(fresh);
    try {
      byte[] salt = Arrays.copyOf(derive(keys.get(0), "salt", fresh, query, padded), SALT_BYTES);
      return ByteBuffer.allocate(SALT_BYTES + length + TAG_BYTES)
          .put(salt)
          .put(cipher(Cipher.ENCRYPT_MODE, keys.get(0), salt).doFinal(padded))
          .array();
    } catch (GeneralSecurityException e) {
      throw unavailable(e);
    }
  }

  /** The body, or null unless one of the keys sealed it for this query. */
  byte @Nullable [] open(byte[] sealed) {
    if (sealed.length < SALT_BYTES + TAG_BYTES) {
      return null;
    }
    for (byte[] key : keys) {
      byte[] padded = decrypt(key, sealed);
      if (padded != null) {
        int length = ByteBuffer.wrap(padded).getInt();
        return Arrays.copyOfRange(padded, Integer.BYTES, Integer.BYTES + length);
      }
    }
    return null;
  }

  private byte @Nullable [] decrypt(byte[] key, byte[] sealed) {
    try {
      return cipher(Cipher.DECRYPT_MODE, key, Arrays.copyOf(sealed, SALT_BYTES))
          .doFinal(sealed, SALT_BYTES, sealed.length - SALT_BYTES);
    } catch (AEADBadTagException e) {
      return null;
    } catch (GeneralSecurityException e) {
      throw unavailable(e);
    }
  }

  private Cipher cipher(int mode, byte[] key, byte[] salt) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        mode,
        new SecretKeySpec(derive(key, "cipher", salt), "AES"),
        new GCMParameterSpec(TAG_BYTES * Byte.SIZE, salt, 0, NONCE_BYTES));
    cipher.updateAAD(query);
    return cipher;
  }

  private static byte[] derive(byte[] key, String purpose, byte[]... inputs)
      throws GeneralSecurityException {
    Mac mac = Mac.getInstance(MAC);
    mac.init(new SecretKeySpec(key, MAC));
    mac.update(("dynaloom cursor " + purpose).getBytes(StandardCharsets.UTF_8));
    for (byte[] input : inputs) {
      mac.update(input);
    }
    return mac.doFinal();
  }

  private static IllegalStateException unavailable(GeneralSecurityException cause) {
    return new IllegalStateException("Sealed cursors need AES-256-GCM and HMAC-SHA-256", cause);
  }
}
