const classServer = { target: process.env.CLASS_SERVER, ws: true };

export default { '/server.json': classServer, '/api/socket': classServer };
