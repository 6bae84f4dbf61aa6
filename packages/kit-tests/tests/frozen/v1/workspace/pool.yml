maxPoolSize: 5
secret: my-tls-secret
