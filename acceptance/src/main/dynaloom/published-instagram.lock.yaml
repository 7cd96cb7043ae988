# Written by Dynaloom. Commit this file, and do not edit it.
# It pins all that stored rows depend on. "mvn dynaloom:lock" accepts a change.
format: 1
table: published-instagram
separator: '#'
shardHash: crc32
keys: {partition: PK, sort: SK}
typeAttribute: _type
indexes:
  GSI1: {partition: GSI1PK, sort: GSI1SK}
types:
  Comment:
    revision: 1
    id: [photoId, commentId]
    attributes:
      commentId: {type: long}
      photoId: {type: long}
      text: {type: string}
      username: {type: string}
    rows:
      Comment:
        role: main
        partition: Comment#{photoId:long}
        sort: Comment#{commentId:long:sorted}#
  Follow:
    revision: 1
    id: [followed, follower]
    edge:
      nodes: [User, User]
      enforced: true
    attributes:
      followed: {type: string}
      follower: {type: string}
    rows:
      Follow:
        role: main
        partition: User#{followed:text}
        sort: Pred#FollowedBy#User#{follower:text}
        indexes:
          GSI1:
            partition: User#{follower:text}
            sort: Pred#FollowedBy#User#{followed:text}
  Like:
    revision: 1
    id: [photoId, username]
    edge:
      nodes: [Photo, User]
      enforced: true
    attributes:
      at: {type: instant}
      photoId: {type: long}
      username: {type: string}
    rows:
      Like:
        role: main
        partition: Photo#{photoId:long}
        sort: User#{username:text}
        indexes:
          GSI1:
            partition: Like#inTimeOrder#{photoId:long}
            sort: Like#{at:instant:sorted}#{username:text}
  Photo:
    revision: 1
    id: [photoId]
    attributes:
      commentCount: {type: long}
      likeCount: {type: long}
      owner: {type: string}
      photoId: {type: long}
      url: {type: string}
    rows:
      Photo:
        role: main
        partition: Photo#{photoId:long}
        sort: Photo#{photoId:long}
  User:
    revision: 1
    id: [username]
    attributes:
      followerCount: {type: long}
      followingCount: {type: long}
      name: {type: string}
      username: {type: string}
    rows:
      User:
        role: main
        partition: User#{username:text}
        sort: User#{username:text}
patterns:
  Comment.ofPhoto: table
  Follow.from: table
  Follow.to: GSI1
  Like.from: table
  Like.inTimeOrder: GSI1
  Photo.withEdges: table
  User.withEdges: table
